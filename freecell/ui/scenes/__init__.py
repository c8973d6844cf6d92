"""One module for each scene, and the flow between them."""
