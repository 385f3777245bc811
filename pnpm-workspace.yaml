packages:
  - packages/*
  - apps/*

# Their binaries come as optional dependencies, so no install script has to run.
ignoredBuiltDependencies:
  - '@parcel/watcher'
  - '@swc/core'
  - esbuild
  - nx
  - protobufjs
  - unrs-resolver
