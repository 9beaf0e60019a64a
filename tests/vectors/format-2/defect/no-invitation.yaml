---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: vCcFsVSUsfYAmLczd9NyjyZmNHg0PLFXsJu0U38Lnyo=
salt: PDxhZd2OLJIrh/+EiF4hzT52w/K+OK98kjlMevH3IQ4=
lock: yGsw/oK1z2hXnpdc3FNFxVWKpWfePTHb4305SRKuQps=
joins: 5IMLPmUjvuyK3By64XGzeo+ZhVPUqvu6rWZJmrGjl7U=
sig: 4FdH11k9ZybzzzDltW7I5F6mxPKvqZw48BP0o6EbHoFTrkLDajj6cPGcKR+cQMJ+xfWOd4gS14uHlvoBZPfjBA==
---
entry: 3
seat: north
do: pass
date: "1970-01-01T00:00:00Z"
prev: z/XoyN5Sc89FDWyXc7sQbfmLD8ABhPc1wm02t4NWwfA=
sig: qzbqt8MqXyyUPHY4fbkL70bmd6IXce48GVzky9GjXX2n5tcUFxECN31LMwGzAdyKa69z3ZOkfgIZmrzcqr5sDw==
