{{/* A StatefulSet with a name of over 52 characters can make no pods. */}}
{{- define "aggrod.name" -}}
{{ contains "aggrod" .Release.Name | ternary .Release.Name (printf "%s-aggrod" .Release.Name) | trunc 52 | trimSuffix "-" }}
{{- end }}

{{- define "aggrod.identity" -}}
app.kubernetes.io/name: aggrod
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end }}

{{- define "aggrod.labels" -}}
{{ include "aggrod.identity" . }}
app.kubernetes.io/managed-by: {{ .Release.Service }}
{{- end }}

{{/* The component keeps the migration's pod out of the Services and the disruption budget. */}}
{{- define "aggrod.nodeLabels" -}}
{{ include "aggrod.identity" . }}
app.kubernetes.io/component: node
{{- end }}

{{/* Fills in the placeholders of a text for one node. It takes a list: the root, the node's ordinal and the text. */}}
{{- define "aggrod.forNode" -}}
{{- $root := index . 0 }}
{{- $ordinal := index . 1 }}
{{- $services := $root.Values.nodeServices }}
{{- $port := eq $services.type "NodePort" | ternary (add $services.firstNodePort $ordinal) (int $services.port) }}
{{- index . 2
  | replace "{pod}" (printf "%s-%d" (include "aggrod.name" $root) $ordinal)
  | replace "{ordinal}" (toString $ordinal)
  | replace "{port}" (toString $port) }}
{{- end }}

{{/* With its placeholders still in it. */}}
{{- define "aggrod.advertise" -}}
{{- .Values.advertise | default (printf "%s://{pod}.%s.svc:{port}" (empty .Values.tls.secret | ternary "http" "https") .Release.Namespace) }}
{{- end }}

{{/* What the nodes and the migration have in common. */}}
{{- define "aggrod.pod" -}}
automountServiceAccountToken: false
# A Service named aggrod would otherwise add AGGROD_* variables, which is how settings are given.
enableServiceLinks: false
securityContext: {{ toJson .Values.podSecurityContext }}
{{- range $name, $value := pick .Values "nodeSelector" "tolerations" "priorityClassName" }}
{{- if $value }}
{{ $name }}: {{ toJson $value }}
{{- end }}
{{- end }}
{{- with .Values.image.pullSecrets }}
imagePullSecrets:
  {{- range . }}
  - name: {{ quote . }}
  {{- end }}
{{- end }}
{{- end }}

{{- define "aggrod.container" -}}
image: {{ printf "%s:%s" .Values.image.repository (.Values.image.tag | default .Chart.AppVersion) | quote }}
imagePullPolicy: {{ .Values.image.pullPolicy }}
terminationMessagePolicy: FallbackToLogsOnError
securityContext:
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: true
  capabilities:
    drop: [ALL]
{{- end }}

{{- define "aggrod.env" -}}
- name: AGGROD_DATABASE_URL
  valueFrom:
    secretKeyRef:
      name: {{ quote .Values.database.secret }}
      key: {{ quote .Values.database.entry }}
- name: AGGROD_LOG_FORMAT
  value: {{ .Values.log.format }}
- name: AGGROD_LOG_LEVEL
  value: {{ quote .Values.log.level }}
{{- with .Values.env }}
{{ toYaml . }}
{{- end }}
{{- end }}
