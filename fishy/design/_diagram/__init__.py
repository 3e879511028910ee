"""How a diagram is made: read a value or a class, draw a card for each part, and join them up."""
