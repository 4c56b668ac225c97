"""The inner loops of SearchBot. They are compiled, or not, together with the solver's kernel."""
