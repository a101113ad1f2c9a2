# docs/kubernetes.md is the manual. The image and the first two Secrets must be given.

image:
  # Where you have pushed the image that the Dockerfile builds.
  repository: ""
  # The default is the chart's appVersion.
  tag: ""
  pullPolicy: IfNotPresent
  # Names of Secrets.
  pullSecrets: []

# Secrets that exist already, in the release's namespace, and the entry to read in each.
database:
  secret: ""
  entry: url
signingKey:
  secret: ""
  entry: key
# Of type kubernetes.io/tls. Without it, tokens cross the network in the clear.
tls:
  secret: ""

# A folder or workbook in the image, which is published if the database has no release yet. With "" nothing is, and the
# nodes fail to start until you publish.
firstContent: /world

nodes: 3

# Where clients reach a node. {pod} becomes its name, {ordinal} its number from 0, and {port} the port of its Service,
# or the node port. The default is the name of that Service, which works only inside Kubernetes.
advertise: ""

# One Service for each node. {pod}, {ordinal} and {port} work in its annotations too.
nodeServices:
  type: ClusterIP
  port: 50051
  # For the type NodePort: that of node 0. The others count up from it.
  firstNodePort: 30051
  annotations: {}

# The Service that a client calls first. It leads to any node that is ready.
entryService:
  type: ClusterIP
  port: 50051
  annotations: {}

# Top-level settings of config/aggrod.toml, such as capacity, lease, hosted or allow_origins.
settings: {}

log:
  format: json
  level: info

# A node has a thread for each CPU that it requests, rounded up. There is no CPU limit, as throttling makes ticks late.
resources:
  requests:
    cpu: 2
    memory: 1Gi
  limits:
    memory: 1Gi

migration:
  deadlineSeconds: 600
  resources:
    requests:
      cpu: 100m
      memory: 256Mi
    limits:
      memory: 1Gi

# How many nodes a drain may take away at once.
maxUnavailable: 1

# These need the Prometheus Operator. The labels are for its selectors.
monitoring:
  enabled: false
  interval: 15s
  labels: {}

# The rest goes to the nodes and to the migration alike.
podAnnotations: {}
nodeSelector: {}
tolerations: []
priorityClassName: ""
env: []
volumes: []
volumeMounts: []
podSecurityContext:
  runAsNonRoot: true
  runAsUser: 10001
  runAsGroup: 10001
  fsGroup: 10001
  seccompProfile:
    type: RuntimeDefault
