"""The methods of Wu, Li and Iwaihara: supergrams, and the two baselines."""
