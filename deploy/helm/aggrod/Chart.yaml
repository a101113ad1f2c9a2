apiVersion: v2
name: aggrod
description: A cluster of MMO monster-AI zone servers, on a Postgres database that you provide
type: application
version: 0.1.0
appVersion: 0.1.0
kubeVersion: ">=1.27.0-0"
