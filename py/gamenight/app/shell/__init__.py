"""What every page stands on: navigation, dialogs, language, preferences and extension points."""
