"""Which labels stay folded until clicked, so that no label republishes vandalism."""
