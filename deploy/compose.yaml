# The volume is named after this, and by default it would be this folder's name.
name: pubgames

services:
  pub:
    build:
      context: ..
      dockerfile: deploy/Containerfile
    restart: unless-stopped
    init: true
    # mDNS does not cross a bridge. Without it, use `ports: ["7420:7420"]` and name the pub.
    network_mode: host
    # For phones and browsers, on port 7480:
    # environment: {PUB_WEB: "true"}
    volumes:
      - games:/data
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    ulimits:
      nofile: 16384
    healthcheck:
      test: [CMD, python, /src/healthcheck.py]
      interval: 30s
      timeout: 10s
      start_period: 10s

volumes:
  games:
