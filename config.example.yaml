# Copy this file to config.yaml in the folder where the bot runs. Every key is
# optional but the token. The variable named beside a key wins over it, from the
# environment or from .env.

# The bot token, from the Bot page of your application in Discord's portal (DISCORD_TOKEN).
token: ""

# Or a file that holds the token, such as a container secret (DISCORD_TOKEN_FILE).
token_file: ""

# Where records and unfinished games are kept (SIMON_DATABASE).
database: simon.db

# The folder for daily backups; if empty, "backups" beside the database (SIMON_BACKUP_DIR).
backup_dir: ""

# Days for which daily backups are kept; 0 takes none (SIMON_BACKUP_KEEP).
backup_keep: 7

# Games and lobbies that may be live at once (SIMON_MAX_GAMES).
max_games: 10000

# The daily and the week turn at midnight in this zone, such as America/New_York (SIMON_TIME_ZONE).
time_zone: UTC

# console, drawn with emojis that the bot uploads to its app, or unicode (SIMON_BOARD).
board: console

# An address such as 127.0.0.1:9090 for /healthz and /metrics; if empty, off (SIMON_LISTEN).
listen: ""

# debug, info, warn or error (SIMON_LOG_LEVEL).
log_level: info

# text or json (SIMON_LOG_FORMAT).
log_format: text

# The origin of Discord's API, or of a REST proxy or a stand-in (SIMON_API_URL).
api_url: https://discord.com

# A proxy for requests and the gateway, such as http://proxy:3128 (HTTPS_PROXY).
https_proxy: ""

# The same for an api_url that starts with http:// (HTTP_PROXY).
http_proxy: ""

# Hosts to reach without the proxy, with commas between (NO_PROXY).
no_proxy: ""
