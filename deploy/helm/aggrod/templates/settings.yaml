# A file for each node, since all pods of a StatefulSet get the same variables and each needs its own address.
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ include "aggrod.name" . }}
  namespace: {{ quote .Release.Namespace }}
  labels: {{- include "aggrod.labels" . | nindent 4 }}
data:
  {{- range $ordinal := until (int .Values.nodes) }}
  {{ include "aggrod.forNode" (list $ $ordinal "{pod}.toml") }}: |
    advertise = {{ include "aggrod.forNode" (list $ $ordinal (include "aggrod.advertise" $)) | toJson }}
    {{- /* Not toToml, which writes whole numbers as floats. */}}
    {{- range $name, $value := $.Values.settings }}
    {{ $name }} = {{ toJson $value }}
    {{- end }}
  {{- end }}
