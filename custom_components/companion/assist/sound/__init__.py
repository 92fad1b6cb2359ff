"""Reading a sentence by its sound, where a recogniser wrote the wrong words."""
