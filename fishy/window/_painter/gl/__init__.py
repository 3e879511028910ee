"""OpenGL's side: textures, shaders, and the batches of instances that they draw."""
