"""Reading a source and summarising it, shared by the page, the command line, the library and HTTP."""
