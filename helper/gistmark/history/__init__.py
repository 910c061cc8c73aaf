"""Tree, scopes, deltas, supergrams and topics. No input or output."""
