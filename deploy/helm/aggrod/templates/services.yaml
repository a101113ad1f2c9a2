apiVersion: v1
kind: Service
metadata:
  name: {{ include "aggrod.name" . }}
  namespace: {{ quote .Release.Namespace }}
  labels: {{- include "aggrod.labels" . | nindent 4 }}
  annotations: {{ toJson .Values.entryService.annotations }}
spec:
  type: {{ .Values.entryService.type }}
  selector: {{- include "aggrod.nodeLabels" . | nindent 4 }}
  ports:
    - name: grpc
      port: {{ int .Values.entryService.port }}
      targetPort: grpc
{{- range $ordinal := until (int .Values.nodes) }}
{{- $pod := include "aggrod.forNode" (list $ $ordinal "{pod}") }}
---
apiVersion: v1
kind: Service
metadata:
  name: {{ $pod }}
  namespace: {{ quote $.Release.Namespace }}
  labels: {{- include "aggrod.labels" $ | nindent 4 }}
  annotations: {{ include "aggrod.forNode" (list $ $ordinal (toJson $.Values.nodeServices.annotations)) }}
spec:
  type: {{ $.Values.nodeServices.type }}
  # A node is not ready while one zone is down, and its other zones can be reached nowhere else.
  publishNotReadyAddresses: true
  selector:
    statefulset.kubernetes.io/pod-name: {{ $pod }}
  ports:
    - name: grpc
      port: {{ int $.Values.nodeServices.port }}
      targetPort: grpc
      {{- if eq $.Values.nodeServices.type "NodePort" }}
      nodePort: {{ include "aggrod.forNode" (list $ $ordinal "{port}") }}
      {{- end }}
{{- end }}
