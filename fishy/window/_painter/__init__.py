"""The OpenGL painter, which draws pictures as the Pillow painter does except at their edges.

Everything on the screen is an instance of one of a few shaders. Start reading at `renderer`.

    renderer           a frame: the bars, the paper and the pictures
    walker             goes down a picture, and follows each part's plan
    placer, upright    make the plans: for pictures with layers, and for single shapes
    marks              draws what is turned, mark by mark
    caches/            what is kept between frames: plans, sprites, and layers that stand still
    forms/             the instances of each kind of mark
    gl/                OpenGL's side

Much of this runs for every part of every frame, hence its bare tuples and long loops.
"""
