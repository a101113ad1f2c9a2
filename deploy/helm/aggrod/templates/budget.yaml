apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: {{ include "aggrod.name" . }}
  namespace: {{ quote .Release.Namespace }}
  labels: {{- include "aggrod.labels" . | nindent 4 }}
spec:
  maxUnavailable: {{ toJson .Values.maxUnavailable }}
  # Or nodes that cannot start would hold up a drain for ever.
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {{- include "aggrod.nodeLabels" . | nindent 6 }}
