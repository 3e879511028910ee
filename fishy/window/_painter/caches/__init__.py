"""What is kept from frame to frame, so that little is drawn again."""
