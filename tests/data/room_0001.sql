BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('gorka_0001');
CREATE TABLE events (
	table_id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	at DOUBLE NOT NULL, 
	command TEXT, 
	changes TEXT, 
	PRIMARY KEY (table_id, version), 
	CONSTRAINT one_event_a_command UNIQUE (table_id, command), 
	FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "events" VALUES('zatfjcdh6meffba5x2ck',0,1.79820425505085659031e+09,NULL,NULL);
INSERT INTO "events" VALUES('zatfjcdh6meffba5x2ck',1,1.79820425542158889766e+09,'bdb339768bc5e4fe:0','{"members":[{"id":"m1","name":"Аня","key":"3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547","seat_token":null,"bot":null,"number":1,"plan":{"blind":null,"expose":0,"ask":false},"timeouts":0,"removed":false,"has_played":false,"trusted":true,"sees_from":0},{"id":"m2","name":"Bob","key":"bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83","seat_token":null,"bot":null,"number":1,"plan":{"blind":null,"expose":0,"ask":false},"timeouts":0,"removed":false,"has_played":false,"trusted":true,"sees_from":0}],"serial":2,"ledger":[{"name":"m1","seat":0,"chips":1000,"brought":1000,"in_carried_pot":0,"sitting_out":false},{"name":"m2","seat":1,"chips":1000,"brought":1000,"in_carried_pot":0,"sitting_out":false}]}');
INSERT INTO "events" VALUES('zatfjcdh6meffba5x2ck',2,1.79820425546862268451e+09,'3ba3f5f43b926026:1','{"since":1798204255.4686227,"stage":"playing"}');
INSERT INTO "events" VALUES('zatfjcdh6meffba5x2ck',3,1.79820425548059988022e+09,NULL,'{"since":1798204255.4805999,"members":[{"id":"m1","name":"Аня","key":"3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547","seat_token":null,"bot":null,"number":1,"plan":{"blind":null,"expose":0,"ask":false},"timeouts":0,"removed":false,"has_played":true,"trusted":true,"sees_from":0},{"id":"m2","name":"Bob","key":"bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83","seat_token":null,"bot":null,"number":1,"plan":{"blind":null,"expose":0,"ask":false},"timeouts":0,"removed":false,"has_played":true,"trusted":true,"sees_from":0}],"dealt":{"number":1,"chairs":[0,1],"timer":600,"hints":false,"shown":[],"ready_for_next":[],"rebuying":[]},"tonight":["m1","m2"],"players":["m1","m2"],"hands_dealt":1,"dealer_seat":1,"actions":["p1 ready","p2 ready"],"deal":{"variant":"classic","ante":10,"wild":["6c","Q"],"cap":200,"stacks":[1000,1000],"cards":["Ah 9h 8h 7h","Ks Qd Jc 7s"],"actions":[]}}');
INSERT INTO "events" VALUES('zatfjcdh6meffba5x2ck',4,1.79820425549251127241e+09,'3ba3f5f43b926026:2','{"since":1798204255.4925113,"actions":["p1 ready","p2 ready","p1 raise 20"]}');
INSERT INTO "events" VALUES('zatfjcdh6meffba5x2ck',5,1.7982042555022215843e+09,'bdb339768bc5e4fe:3','{"since":1798204255.5022216,"ledger":[{"name":"m1","seat":0,"chips":1010,"brought":1000,"in_carried_pot":0,"sitting_out":false},{"name":"m2","seat":1,"chips":990,"brought":1000,"in_carried_pot":0,"sitting_out":false}],"actions":["p1 ready","p2 ready","p1 raise 20","p2 pass"]}');
INSERT INTO "events" VALUES('zatfjcdh6meffba5x2ck',6,1.79820425552055239678e+09,'3ba3f5f43b926026:4','{"since":1798204255.5205524,"dealt":{"number":1,"chairs":[0,1],"timer":600,"hints":false,"shown":["m1"],"ready_for_next":[],"rebuying":[]}}');
INSERT INTO "events" VALUES('zatfjcdh6meffba5x2ck',7,1.79820425554228687284e+09,'3ba3f5f43b926026:5','{"chat":[{"id":3,"at":1798204255.5422869,"player":"m1","text":"Привет","reaction":null}],"serial":3}');
INSERT INTO "events" VALUES('zatfjcdh6meffba5x2ck',8,1.79820425556143045422e+09,'3ba3f5f43b926026:6','{"stage":"gathering","tonight":[],"night":{"evening":1,"hands":1,"scores":[{"player":"m1","brought":1000,"net":10},{"player":"m2","brought":1000,"net":-10}]},"season":[{"player":"m1","evenings":1,"wins":1,"net":10},{"player":"m2","evenings":1,"wins":0,"net":-10}],"ledger":[{"name":"m1","seat":0,"chips":1000,"brought":1000,"in_carried_pot":0,"sitting_out":false},{"name":"m2","seat":1,"chips":1000,"brought":1000,"in_carried_pot":0,"sitting_out":false}],"players":[],"hands_dealt":0,"actions":[],"deal":null}');
INSERT INTO "events" VALUES('zatfjcdh6meffba5x2ck',9,1.7982042556003904343e+09,'bdb339768bc5e4fe:7','{"chat":[{"id":3,"at":1798204255.5422869,"player":"m1","text":"Привет","reaction":null},{"id":4,"at":1798204255.6003904,"player":"m2","text":null,"reaction":"wow"}],"serial":4}');
INSERT INTO "events" VALUES('zatfjcdh6meffba5x2ck',10,1.79820425560815691946e+09,'3ba3f5f43b926026:8','{"members":[{"id":"m1","name":"Аня","key":"3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547","seat_token":null,"bot":null,"number":1,"plan":{"blind":null,"expose":0,"ask":false},"timeouts":0,"removed":false,"has_played":true,"trusted":true,"sees_from":0},{"id":"m2","name":"Bob","key":"bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83","seat_token":null,"bot":null,"number":1,"plan":{"blind":null,"expose":0,"ask":false},"timeouts":0,"removed":false,"has_played":true,"trusted":true,"sees_from":0},{"id":"m5","name":"Caller","key":null,"seat_token":null,"bot":"caller","number":1,"plan":{"blind":null,"expose":0,"ask":false},"timeouts":0,"removed":false,"has_played":false,"trusted":true,"sees_from":0}],"serial":5,"ledger":[{"name":"m1","seat":0,"chips":1000,"brought":1000,"in_carried_pot":0,"sitting_out":false},{"name":"m2","seat":1,"chips":1000,"brought":1000,"in_carried_pot":0,"sitting_out":false},{"name":"m5","seat":2,"chips":1000,"brought":1000,"in_carried_pot":0,"sitting_out":false}]}');
INSERT INTO "events" VALUES('zatfjcdh6meffba5x2ck',11,1.79820425562038254743e+09,'3ba3f5f43b926026:9','{"members":[{"id":"m1","name":"Аня","key":"3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547","seat_token":null,"bot":null,"number":1,"plan":{"blind":30,"expose":1,"ask":false},"timeouts":0,"removed":false,"has_played":true,"trusted":true,"sees_from":0},{"id":"m2","name":"Bob","key":"bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83","seat_token":null,"bot":null,"number":1,"plan":{"blind":null,"expose":0,"ask":false},"timeouts":0,"removed":false,"has_played":true,"trusted":true,"sees_from":0},{"id":"m5","name":"Caller","key":null,"seat_token":null,"bot":"caller","number":1,"plan":{"blind":null,"expose":0,"ask":false},"timeouts":0,"removed":false,"has_played":false,"trusted":true,"sees_from":0}]}');
INSERT INTO "events" VALUES('zatfjcdh6meffba5x2ck',12,1.79820425563388276097e+09,'3ba3f5f43b926026:10','{"settings":{"variant":"points","options":{"ante":5,"laps":2,"look_at_closed":true},"seats":4,"chips":1000,"timer":null,"hints":null}}');
INSERT INTO "events" VALUES('zatfjcdh6meffba5x2ck',13,1.79820425564899039269e+09,'3ba3f5f43b926026:11','{"since":1798204255.6489904,"stage":"playing"}');
INSERT INTO "events" VALUES('zatfjcdh6meffba5x2ck',14,1.79820425565265488631e+09,NULL,'{"since":1798204255.652655,"members":[{"id":"m1","name":"Аня","key":"3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547","seat_token":null,"bot":null,"number":1,"plan":{"blind":null,"expose":1,"ask":false},"timeouts":0,"removed":false,"has_played":true,"trusted":true,"sees_from":0},{"id":"m2","name":"Bob","key":"bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83","seat_token":null,"bot":null,"number":1,"plan":{"blind":null,"expose":0,"ask":false},"timeouts":0,"removed":false,"has_played":true,"trusted":true,"sees_from":0},{"id":"m5","name":"Caller","key":null,"seat_token":null,"bot":"caller","number":1,"plan":{"blind":null,"expose":0,"ask":false},"timeouts":0,"removed":false,"has_played":true,"trusted":true,"sees_from":0}],"dealt":{"number":2,"chairs":[0,1,2],"timer":null,"hints":false,"shown":[],"ready_for_next":[],"rebuying":[]},"tonight":["m1","m2","m5"],"players":["m1","m2","m5"],"hands_dealt":1,"dealer_seat":2,"actions":["p1 blind 5","p2 ready"],"deal":{"variant":"points","ante":5,"laps":2,"look_at_closed":true,"stacks":[1000,1000,1000],"cards":["Ah 9h 8h 7h","Ks Qd Jc 7s","9s 9d 9c 8s"],"actions":[]}}');
INSERT INTO "events" VALUES('zatfjcdh6meffba5x2ck',15,1.79820425568019652369e+09,NULL,'{"since":1798204255.6801965,"actions":["p1 blind 5","p2 ready","p3 open 3 4"]}');
INSERT INTO "events" VALUES('zatfjcdh6meffba5x2ck',16,1.79820425569650340085e+09,'3ba3f5f43b926026:12','{"since":1798204255.6965034,"actions":["p1 blind 5","p2 ready","p3 open 3 4","p1 pass"]}');
INSERT INTO "events" VALUES('zatfjcdh6meffba5x2ck',17,1.79820425573490667338e+09,'bdb339768bc5e4fe:13','{"since":1798204255.7349067,"actions":["p1 blind 5","p2 ready","p3 open 3 4","p1 pass","p2 pass"]}');
INSERT INTO "events" VALUES('zatfjcdh6meffba5x2ck',18,1.79820425576452445981e+09,NULL,'{"since":1798204255.7645245,"ledger":[{"name":"m1","seat":0,"chips":990,"brought":1000,"in_carried_pot":10,"sitting_out":false},{"name":"m2","seat":1,"chips":995,"brought":1000,"in_carried_pot":5,"sitting_out":false},{"name":"m5","seat":2,"chips":990,"brought":1000,"in_carried_pot":10,"sitting_out":false}],"actions":["p1 blind 5","p2 ready","p3 open 3 4","p1 pass","p2 pass","p3 claim"]}');
INSERT INTO "events" VALUES('zatfjcdh6meffba5x2ck',19,1.79820425579035472873e+09,'3ba3f5f43b926026:14','{"dealt":{"number":2,"chairs":[0,1,2],"timer":null,"hints":false,"shown":[],"ready_for_next":["m1"],"rebuying":[]}}');
INSERT INTO "events" VALUES('zatfjcdh6meffba5x2ck',20,1.79820425580646133423e+09,'bdb339768bc5e4fe:15','{"dealt":{"number":2,"chairs":[0,1,2],"timer":null,"hints":false,"shown":[],"ready_for_next":["m1","m2"],"rebuying":[]}}');
INSERT INTO "events" VALUES('zatfjcdh6meffba5x2ck',21,1.79820425582066774372e+09,NULL,'{"since":1798204255.8206677,"dealt":{"number":3,"chairs":[1,2,0],"timer":null,"hints":false,"shown":[],"ready_for_next":[],"rebuying":[]},"players":["m2","m5","m1"],"hands_dealt":2,"dealer_seat":0,"actions":["p1 ready"],"deal":{"variant":"points","ante":5,"laps":2,"look_at_closed":true,"carried":25,"stacks":[995,990,990],"cards":["Ah 9h 8h 7h","Ks Qd Jc 7s","9s 9d 9c 8s"],"actions":[]}}');
INSERT INTO "events" VALUES('zatfjcdh6meffba5x2ck',22,1.79820425582944059365e+09,NULL,'{"since":1798204255.8294406,"actions":["p1 ready","p2 ready"]}');
INSERT INTO "events" VALUES('zatfjcdh6meffba5x2ck',23,1.79820425583625864976e+09,'3ba3f5f43b926026:16','{"since":1798204255.8362586,"actions":["p1 ready","p2 ready","p3 open 1 2"]}');
INSERT INTO "events" VALUES('zatfjcdh6meffba5x2ck',24,1.79820425585453844063e+09,'bdb339768bc5e4fe:17','{"since":1798204255.8545384,"actions":["p1 ready","p2 ready","p3 open 1 2","p1 claim"]}');
INSERT INTO "events" VALUES('zatfjcdh6meffba5x2ck',25,1.79820425587447643277e+09,NULL,'{"since":1798204255.8744764,"actions":["p1 ready","p2 ready","p3 open 1 2","p1 claim","p2 claim"]}');
INSERT INTO "events" VALUES('zatfjcdh6meffba5x2ck',26,1.79820425611638069155e+09,'cd93782b7fb95559:18','{"requests":[{"id":6,"key":"cd93782b7fb95559de14f738b65988af85d41dc1565f7c7d1ed2d035665b519c","member":"m1"}],"serial":6}');
CREATE TABLE hands (
	table_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (table_id, number), 
	FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "hands" VALUES('zatfjcdh6meffba5x2ck',1,'{"record": {"variant": "classic", "ante": 10, "wild": ["6c", "Q"], "cap": 200, "players": ["m1", "m2"], "stacks": [1000, 1000], "cards": ["Ah 9h 8h 7h", "Ks Qd Jc 7s"], "actions": ["p1 ready", "p2 ready", "p1 raise 20", "p2 pass"]}, "chairs": [0, 1], "shown": ["m1"]}');
INSERT INTO "hands" VALUES('zatfjcdh6meffba5x2ck',2,'{"record": {"variant": "points", "ante": 5, "laps": 2, "look_at_closed": true, "players": ["m1", "m2", "m5"], "stacks": [1000, 1000, 1000], "cards": ["Ah 9h 8h 7h", "Ks Qd Jc 7s", "9s 9d 9c 8s"], "actions": ["p1 blind 5", "p2 ready", "p3 open 3 4", "p1 pass", "p2 pass", "p3 claim"]}, "chairs": [0, 1, 2], "shown": []}');
CREATE TABLE holders (
	table_id TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	PRIMARY KEY (table_id, "key"), 
	FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "holders" VALUES('zatfjcdh6meffba5x2ck','3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547');
INSERT INTO "holders" VALUES('zatfjcdh6meffba5x2ck','bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83');
CREATE TABLE tables (
	id TEXT NOT NULL, 
	snapshot TEXT NOT NULL, 
	snapshot_version INTEGER NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('zatfjcdh6meffba5x2ck','{"settings":{"variant":"classic","options":{"ante":10,"wild":["6c","Q"],"min_raise":10,"cap":200,"no_combination":"points"},"seats":5,"chips":1000,"timer":600,"hints":null},"owner":"m1","since":1798204255.0508566,"stage":"gathering","wanted":null,"members":[{"id":"m1","name":"Аня","key":"3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547","seat_token":null,"bot":null,"number":1,"plan":{"blind":null,"expose":0,"ask":false},"timeouts":0,"removed":false,"has_played":false,"trusted":false,"sees_from":0}],"queue":[],"requests":[],"chat":[],"serial":1,"dealt":{"number":0,"chairs":[],"timer":null,"hints":false,"shown":[],"ready_for_next":[],"rebuying":[]},"tonight":[],"last_round":null,"night":null,"season":[],"ledger":[{"name":"m1","seat":0,"chips":1000,"brought":1000,"in_carried_pot":0,"sitting_out":false}],"players":[],"hands_dealt":0,"dealer_seat":null,"actions":[],"deal":null}',0);
CREATE INDEX tables_of_a_key ON holders ("key");
COMMIT;
