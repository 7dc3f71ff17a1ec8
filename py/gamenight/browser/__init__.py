"""The only code that touches the browser: the DOM, storage, the worker and peers."""
