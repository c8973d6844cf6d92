"""The games under way: dealing, recording, and what sync changes in them."""
