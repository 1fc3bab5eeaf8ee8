# PARLEY_DOMAIN=parley.example.org docker compose up --detach --build
# Put PARLEY_CONNECTOR=on before it to let chat assistants in: see docs/reference/connector.md.
services:
  parley:
    build: .
    restart: unless-stopped
    environment:
      PARLEY_PUBLIC_URL: https://${PARLEY_DOMAIN:?Set it to the name that points at this machine}
      # Its port is not published, so only Caddy reaches it, from a private address.
      PARLEY_TRUST_PROXY: uniquelocal
      # A second process, which can read the rooms that people let it into.
      PARLEY_CONNECTOR: ${PARLEY_CONNECTOR:-off}
    volumes: [parley:/data]
    read_only: true
    # The connector takes a few seconds to hand its records over.
    stop_grace_period: 20s
    cap_drop: [ALL]
    ulimits: { nofile: 65536 }

  caddy:
    image: caddy:2
    restart: unless-stopped
    depends_on: [parley]
    environment:
      PARLEY_DOMAIN: ${PARLEY_DOMAIN}
      PARLEY_RELAYS: parley:8080
    ports: ['80:80', '443:443', '443:443/udp']
    volumes: ['./Caddyfile:/etc/caddy/Caddyfile:ro', 'caddy:/data']
    ulimits: { nofile: 65536 }

volumes:
  parley:
  caddy:
