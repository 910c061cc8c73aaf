"""The history pipeline: text, lineage, graph, labels and overview. No input or output."""
