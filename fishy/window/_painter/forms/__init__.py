"""The geometry of each kind of mark, as records for the shaders."""
