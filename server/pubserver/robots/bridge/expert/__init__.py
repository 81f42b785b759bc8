"""Expert card play: dealing layouts that fit what has happened, and solving them."""
