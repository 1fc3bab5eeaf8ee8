packages: [client, domain, fixtures, relay, tests]
allowBuilds:
  # Both ship a prebuilt binary inside their package.
  classic-level: false
  esbuild: false
  # Comes with a benchmark's peer, which never loads it.
  leveldown: false
overrides:
  # Its next major version needs Node 22.
  '@hono/node-server': ^1.19.9
