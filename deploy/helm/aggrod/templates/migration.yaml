apiVersion: batch/v1
kind: Job
metadata:
  name: {{ include "aggrod.name" . }}-migration
  namespace: {{ quote .Release.Namespace }}
  labels: {{- include "aggrod.labels" . | nindent 4 }}
  annotations:
    helm.sh/hook: pre-install,pre-upgrade
    # One that has failed stays, with its logs.
    helm.sh/hook-delete-policy: before-hook-creation,hook-succeeded
spec:
  backoffLimit: 3
  activeDeadlineSeconds: {{ int .Values.migration.deadlineSeconds }}
  template:
    metadata:
      labels:
        {{- include "aggrod.identity" . | nindent 8 }}
        app.kubernetes.io/component: migration
      annotations: {{ toJson .Values.podAnnotations }}
    spec:
      {{- include "aggrod.pod" . | nindent 6 }}
      restartPolicy: Never
      containers:
        - name: migration
          {{- include "aggrod.container" . | nindent 10 }}
          {{- if .Values.firstContent }}
          # This migrates too. No node starts on a database that has no release.
          args: [publish, {{ quote .Values.firstContent }}, --if-empty]
          {{- else }}
          args: [migrate]
          {{- end }}
          env: {{- include "aggrod.env" . | nindent 12 }}
          resources: {{ toJson .Values.migration.resources }}
          volumeMounts: {{ toJson .Values.volumeMounts }}
      volumes: {{ toJson .Values.volumes }}
