apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: {{ include "aggrod.name" . }}
  namespace: {{ quote .Release.Namespace }}
  labels: {{- include "aggrod.labels" . | nindent 4 }}
spec:
  replicas: {{ int .Values.nodes }}
  serviceName: {{ include "aggrod.name" . }}
  # No node needs another in order to start. Upgrades still go one at a time.
  podManagementPolicy: Parallel
  # A node is ready before it has taken its share of the zones.
  minReadySeconds: 15
  selector:
    matchLabels: {{- include "aggrod.nodeLabels" . | nindent 6 }}
  template:
    metadata:
      labels: {{- include "aggrod.nodeLabels" . | nindent 8 }}
      annotations:
        # Settings are read only at the start. The number of nodes is left out, so that scaling restarts none.
        checksum/settings: {{ include "aggrod.forNode" (list . 0 (include "aggrod.advertise" .)) | list .Values.settings | toJson | sha256sum | quote }}
        {{- with .Values.podAnnotations }}
        {{- toYaml . | nindent 8 }}
        {{- end }}
    spec:
      {{- include "aggrod.pod" . | nindent 6 }}
      # 5 s of preStop and 10 s to hand the zones over, with room to spare.
      terminationGracePeriodSeconds: 30
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {{- include "aggrod.nodeLabels" . | nindent 14 }}
      containers:
        - name: aggrod
          {{- include "aggrod.container" . | nindent 10 }}
          args:
            - serve
            - --cluster
            - --config=/etc/aggrod/settings/$(POD_NAME).toml
            - --listen=0.0.0.0:50051
            - --metrics-listen=0.0.0.0:9464
            {{- if .Values.tls.secret }}
            - --tls-cert=/etc/aggrod/tls/tls.crt
            - --tls-key=/etc/aggrod/tls/tls.key
            {{- end }}
          env:
            - name: POD_NAME
              valueFrom:
                fieldRef: { fieldPath: metadata.name }
            # A file, so that a new key needs no restart. A variable names it, so that `kubectl exec` finds it too.
            - name: AGGROD_KEY_FILE
              value: /etc/aggrod/key/key
            {{- /* With no CPU limit, each pool would have a thread for every core of the host. */}}
            {{- range hasKey .Values.settings "threads" | ternary (list) (list "AGGROD_THREADS") | concat (list "TOKIO_WORKER_THREADS") }}
            - name: {{ . }}
              valueFrom:
                resourceFieldRef: { resource: requests.cpu, divisor: "1" }
            {{- end }}
            {{- include "aggrod.env" . | nindent 12 }}
          ports:
            - { name: grpc, containerPort: 50051 }
            - { name: metrics, containerPort: 9464 }
          # The metrics port has no TLS. It opens once the content is loaded, which may take up to 300 s.
          startupProbe:
            httpGet: { path: /healthz, port: metrics }
            periodSeconds: 2
            failureThreshold: 160
          livenessProbe:
            httpGet: { path: /healthz, port: metrics }
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 3
          readinessProbe:
            httpGet: { path: /readyz, port: metrics }
            periodSeconds: 2
            timeoutSeconds: 2
            failureThreshold: 3
          lifecycle:
            # SIGTERM closes the port at once, so the entry Service must first stop sending clients here.
            preStop:
              exec:
                command: [sleep, "5"]
          resources: {{ toJson .Values.resources }}
          volumeMounts:
            - { name: settings, mountPath: /etc/aggrod/settings, readOnly: true }
            - { name: key, mountPath: /etc/aggrod/key, readOnly: true }
            {{- if .Values.tls.secret }}
            - { name: tls, mountPath: /etc/aggrod/tls, readOnly: true }
            {{- end }}
            {{- with .Values.volumeMounts }}
            {{- toYaml . | nindent 12 }}
            {{- end }}
      volumes:
        - name: settings
          configMap:
            name: {{ include "aggrod.name" . }}
        - name: key
          secret:
            secretName: {{ quote .Values.signingKey.secret }}
            items:
              - { key: {{ quote .Values.signingKey.entry }}, path: key }
        {{- with .Values.tls.secret }}
        - name: tls
          secret:
            secretName: {{ quote . }}
        {{- end }}
        {{- with .Values.volumes }}
        {{- toYaml . | nindent 8 }}
        {{- end }}
