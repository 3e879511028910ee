"""Building a page: choosing its files, doing Pillow's work in advance, and packing it all."""
