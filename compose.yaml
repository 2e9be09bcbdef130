# Put DISCORD_TOKEN=... in a file named .env beside this one, then: docker compose up -d
services:
  simon:
    build: .
    restart: unless-stopped
    env_file: .env # any of the bot's settings
    environment: # these win over .env, which may also serve a bot run outside Docker
      DISCORD_TOKEN: ${DISCORD_TOKEN:?put DISCORD_TOKEN=... in .env}
      SIMON_DATABASE: /data/simon.db # on the volume
      SIMON_LISTEN: ${SIMON_LISTEN:-127.0.0.1:9090} # never empty: the health check asks it
      TMPDIR: /data
    volumes:
      - data:/data
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    stop_grace_period: 15s
    logging:
      driver: local # rotates

volumes:
  data:
