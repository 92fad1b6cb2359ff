"""The models that a household can choose, behind one interface."""
