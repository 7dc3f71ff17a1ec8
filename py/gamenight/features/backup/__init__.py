"""Export, import, and sync through Google Drive."""
