---
entry: 1
format: 2
date: "1970-01-01T00:00:00Z"
title: pair
rules: 2
scenario: evening
seats: north east
seat: north
key: iybyaBFXOAPLtMyAD9Oc10NUcTHa6TMLd7rD19P10bE=
salt: iciGn2ZgiE6J5EJNgZtdsfVx8DLbK/KOUI5/79C0g4w=
lock: a0mQcKmv41b9+lsxtSCWDMgToxkt5W8TYXpaEThoN+o=
ruleset: '{"cards":4}'
sig: fN7kAcjdbaqA3vNDJzUu3TdJTc4gIQfynm0QU5KNj3Y0zLfX9LDMGl3l6Hrje8e25gijtjj2fu1HsraVQHXcAw==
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
---
entry: 4
seat: east
do: pass
date: "1970-01-01T00:00:00Z"
prev: +eOMX9pSqun5PEbXieEISIIgqpBqHJmjPltKFEd1XkY=
sig: DmpRrao+wewgBWx/Zt+m0bobbtyr1t/EgE7jDxrckye9rd9+ieycEEyMrUbV/9v/uvE7AyKhpOoSDTLIRlu+Cw==
---
entry: 6
seat: north
do: pass
date: "1970-01-01T00:00:00Z"
prev: 5PbtnYRVEv8ns1VqyWhTe0DQb/jcLRvwNeQ78Hd3pKU=
sig: u6Nujgu+8yetPygE8aRABQLPagoFZYjUY9EdGkSjzztbasN/dUQmG6dATUm0MJXv5FArJDBYIRf5J598ugHrDg==
