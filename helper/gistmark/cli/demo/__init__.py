"""`gistmark demo`: the extension at work in a throwaway browser, on two invented samples."""
