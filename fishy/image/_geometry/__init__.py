"""Points, boxes, outlines and strokes."""
