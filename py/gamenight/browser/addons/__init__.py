"""The features that join the app. Each module here has `attach(app, device)`, run at start."""
