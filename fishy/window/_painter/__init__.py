"""The OpenGL painter, which draws pictures as the Pillow painter does except at their edges.

Everything on the screen is an instance of one of a few shaders. Start reading at `renderer`.

    renderer                  a frame: the bars, the paper and the pictures
    walker, placer, figures   go down a picture, and decide how each part is drawn
    ways                      what a picture keeps from one drawing to the next
    marks, crops, uneven      draw marks one by one, at any turn
    shapes, large, clusters, letters, bitmaps   the instances of each kind of mark
    sprites, sprite_cache         small pictures that repeat are painted once, into the atlas
    layers, stills            large parts that stand still are drawn once, into a texture
    offscreen, seams            odd polygons and shapes that touch, which may take two passes
    batch, atlas, shelves, shaders, device   OpenGL's side

Much of this runs for every part of every frame, hence its bare tuples and long loops.
"""
