"""Decision records in the forms of adr-tools, MADR and log4brains."""
