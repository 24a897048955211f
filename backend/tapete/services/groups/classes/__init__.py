"""Classes: clubs whose pupils come from a roster, and sign in with codes."""
