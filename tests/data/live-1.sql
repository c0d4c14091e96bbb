PRAGMA application_id = 1098017128;
PRAGMA user_version = 1;
CREATE TABLE games (id TEXT PRIMARY KEY, game TEXT NOT NULL, expires INTEGER NOT NULL);
INSERT INTO games VALUES ('00000000000000a1', '{"id":"00000000000000a1","game":"square","rules":"play=normal","start":"75","moves":["74","70"],"movers":"12","resigned":0,"termination":null,"seats":[{"name":"Ann","key":"","tokens":["a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e"]},{"name":"Bo","key":"","tokens":["16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4"]}],"clock":{"base":300000,"increment":5000,"left":[300000,303000],"since":9000},"offer":null,"rematch":null,"version":3,"position":"70","to_move":1,"result":"none","cost":0}', 99999999999);
CREATE TABLE time (now INTEGER NOT NULL, last_deadline INTEGER NOT NULL);
INSERT INTO time VALUES (10000, 309000);
