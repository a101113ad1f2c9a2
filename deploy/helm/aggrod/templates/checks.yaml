{{- /* What values.schema.json cannot check, or cannot explain. All problems are told at once. */}}
{{- $problems := list }}
{{- if not .Values.image.repository }}
  {{- $problems = append $problems "set image.repository to where you have pushed the image that the Dockerfile builds" }}
{{- end }}
{{- if not .Values.database.secret }}
  {{- $problems = append $problems (printf "set database.secret to the name of a Secret whose entry %q is a postgres:// URL" .Values.database.entry) }}
{{- end }}
{{- if not .Values.signingKey.secret }}
  {{- $problems = append $problems (printf "set signingKey.secret to the name of a Secret whose entry %q has 32 bytes or more" .Values.signingKey.entry) }}
{{- end }}

{{- $advertise := include "aggrod.advertise" . }}
{{- $first := include "aggrod.forNode" (list . 0 $advertise) }}
{{- if and (not .Values.advertise) (or (ne .Values.nodeServices.type "ClusterIP") (ne .Values.entryService.type "ClusterIP")) }}
  {{- $problems = append $problems "set advertise, such as to https://{pod}.example.com:{port}, or clients from outside are sent to names that work only inside Kubernetes" }}
{{- else if regexMatch "[{}]" $first }}
  {{- $problems = append $problems "advertise knows only the placeholders {pod}, {ordinal} and {port}" }}
{{- else if and (gt (int .Values.nodes) 1) (eq $first (include "aggrod.forNode" (list . 1 $advertise))) }}
  {{- $problems = append $problems "advertise gives every node the same address; put {pod} or {ordinal} in it, or {port} with node ports" }}
{{- end }}
{{- if and .Values.tls.secret (hasPrefix "http://" $advertise) }}
  {{- $problems = append $problems "with tls.secret the nodes speak only TLS, so advertise must start with https://" }}
{{- end }}

{{- range list "advertise" "auth" "cluster" "content" "database_url" "listen" "log" "metrics_listen" "tls_cert" "tls_key" "zones" }}
  {{- if hasKey $.Values.settings . }}
    {{- $problems = append $problems (printf "leave out settings.%s, as the chart decides it" .) }}
  {{- end }}
{{- end }}

{{- if $problems }}
  {{- fail (printf "\n- %s" (join "\n- " $problems)) }}
{{- end }}
