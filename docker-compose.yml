name: fivesix

services:
  api:
    build: .
    ports:
      # Reachable from this machine only. Use "8080:8080" to serve others.
      - "127.0.0.1:8080:8080"
    restart: unless-stopped
    # Time for requests in flight to finish.
    stop_grace_period: 30s
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
