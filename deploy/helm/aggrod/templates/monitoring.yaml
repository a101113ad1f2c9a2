{{- if .Values.monitoring.enabled }}
{{- /* A job of its own keeps this release's alerts apart from another's. */}}
{{- $job := printf "%s/%s" .Release.Namespace (include "aggrod.name" .) }}
{{- $labels := merge (include "aggrod.labels" . | fromYaml) .Values.monitoring.labels }}
apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata:
  name: {{ include "aggrod.name" . }}
  namespace: {{ quote .Release.Namespace }}
  labels: {{- toYaml $labels | nindent 4 }}
spec:
  selector:
    matchLabels: {{- include "aggrod.nodeLabels" . | nindent 6 }}
  podMetricsEndpoints:
    - port: metrics
      interval: {{ .Values.monitoring.interval }}
      relabelings:
        - { action: replace, targetLabel: job, replacement: {{ quote $job }} }
        # Alerts then name the pod, which outlasts its IP address.
        - { action: replace, targetLabel: instance, sourceLabels: [__meta_kubernetes_pod_name] }
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: {{ include "aggrod.name" . }}
  namespace: {{ quote .Release.Namespace }}
  labels: {{- toYaml $labels | nindent 4 }}
spec: {{- .Files.Get "alerts.yml" | replace `job="aggrod"` (printf "job=%q" $job) | fromYaml | toYaml | nindent 2 }}
{{- end }}
