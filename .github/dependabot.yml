version: 2
updates:
  - package-ecosystem: github-actions
    directory: /
    schedule:
      interval: monthly
    # One pull request for all, since the upload and download actions have to match.
    groups:
      actions:
        patterns: ["*"]
