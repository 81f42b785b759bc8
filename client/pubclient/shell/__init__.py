"""The frame round every screen: modes, prompt, talk, help, keys and theme."""
