- id: codenav-review
  name: codenav review
  description: Refuses a commit that breaks a call, an import or an override. codenav must be on the PATH.
  entry: codenav review --staged --check
  language: system
  pass_filenames: false
  # A commit that only deletes files has none to pass, and is the likeliest to break something.
  always_run: true
  stages: [pre-commit, pre-merge-commit]
  minimum_pre_commit_version: "3.2.0"
