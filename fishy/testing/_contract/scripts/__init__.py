"""Making up scripts for a world or a party, and shortening one that shows a fault."""
