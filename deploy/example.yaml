# Values for the chart, for players on the internet: a load balancer and a name for each node, TLS, and alerts.
image:
  repository: registry.example.com/aggrod
database:
  secret: aggrod-database
signingKey:
  secret: aggrod-key
tls:
  # Its certificate is for *.zones.example.com.
  secret: aggrod-tls

advertise: https://node-{ordinal}.zones.example.com:{port}
nodeServices:
  type: LoadBalancer
  port: 443
  annotations:
    external-dns.alpha.kubernetes.io/hostname: node-{ordinal}.zones.example.com
entryService:
  type: LoadBalancer
  port: 443
  annotations:
    external-dns.alpha.kubernetes.io/hostname: play.zones.example.com

settings:
  capacity: 200
  allow_origins: [https://game.example.com]

monitoring:
  enabled: true
