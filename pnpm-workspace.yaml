packages:
  - packages/*
  - test/openapi

# Optional speed-ups under Testcontainers and BullMQ. Nothing is compiled at install.
allowBuilds:
  cpu-features: false
  msgpackr-extract: false
  protobufjs: false
  ssh2: false

# Or every install would ask about the agent skills that dependencies ship.
skills:
  dirs: []
