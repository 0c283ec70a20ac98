CREATE TABLE `listings` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`hero_id` integer NOT NULL,
	`server_id` text NOT NULL,
	`world` text NOT NULL,
	`seller` text NOT NULL,
	`item` text NOT NULL,
	`count` integer NOT NULL,
	`price` integer NOT NULL,
	`at` integer NOT NULL,
	FOREIGN KEY (`hero_id`) REFERENCES `heroes`(`id`) ON UPDATE no action ON DELETE cascade,
	CONSTRAINT "listings_count" CHECK(typeof("listings"."count") = 'integer' and "listings"."count" between 1 and 9999),
	CONSTRAINT "listings_price" CHECK(typeof("listings"."price") = 'integer' and "listings"."price" between 1 and 1000000000)
);
--> statement-breakpoint
CREATE INDEX `listings_by_market` ON `listings` (`server_id`,`world`,`item`,`price`,`id`,`hero_id`,`seller`,`count`,`at`);--> statement-breakpoint
CREATE INDEX `listings_by_hero` ON `listings` (`hero_id`);--> statement-breakpoint
CREATE TABLE `prices` (
	`id` integer PRIMARY KEY NOT NULL,
	`server_id` text NOT NULL,
	`world` text NOT NULL,
	`item` text NOT NULL,
	`price` integer NOT NULL,
	FOREIGN KEY (`server_id`) REFERENCES `servers`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `prices_by_item` ON `prices` (`server_id`,`world`,`item`);--> statement-breakpoint
CREATE TABLE `trades` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`first_id` integer NOT NULL,
	`second_id` integer NOT NULL,
	`offers` text NOT NULL,
	`confirmed` integer,
	`version` integer DEFAULT 0 NOT NULL,
	`status` text NOT NULL,
	`at` integer NOT NULL,
	FOREIGN KEY (`first_id`) REFERENCES `heroes`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`second_id`) REFERENCES `heroes`(`id`) ON UPDATE no action ON DELETE cascade,
	CONSTRAINT "trades_other" CHECK("trades"."first_id" <> "trades"."second_id")
);
--> statement-breakpoint
CREATE INDEX `trades_by_first` ON `trades` (`first_id`);--> statement-breakpoint
CREATE INDEX `trades_by_second` ON `trades` (`second_id`);--> statement-breakpoint
CREATE TABLE `equipment` (
	`hero_id` integer NOT NULL,
	`slot` text NOT NULL,
	`item` text NOT NULL,
	PRIMARY KEY(`hero_id`, `slot`),
	FOREIGN KEY (`hero_id`) REFERENCES `heroes`(`id`) ON UPDATE no action ON DELETE cascade
) WITHOUT ROWID;
--> statement-breakpoint
CREATE TABLE `heroes` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`player_id` integer NOT NULL,
	`server_id` text NOT NULL,
	`world` text NOT NULL,
	`name` text NOT NULL,
	`race` text,
	`level` integer NOT NULL,
	`experience` integer NOT NULL,
	`gold` integer NOT NULL,
	`bosses` integer DEFAULT 0 NOT NULL,
	`health_left` integer NOT NULL,
	`armed` integer NOT NULL,
	`whole_at` integer,
	`location` text NOT NULL,
	`seed` integer NOT NULL,
	`version` integer DEFAULT 0 NOT NULL,
	`step` integer DEFAULT -1 NOT NULL,
	`sealed_step` integer DEFAULT 0 NOT NULL,
	`arrivals` integer DEFAULT 0 NOT NULL,
	`skills` text NOT NULL,
	`progress` text NOT NULL,
	`kills` text DEFAULT '{}' NOT NULL,
	`fight` text,
	`drift` text,
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade,
	CONSTRAINT "heroes_gold" CHECK(typeof("heroes"."gold") = 'integer' and "heroes"."gold" between 0 and 1000000000000000),
	CONSTRAINT "heroes_growth" CHECK("heroes"."level" >= 1 and "heroes"."experience" >= 0),
	CONSTRAINT "heroes_health" CHECK("heroes"."health_left" >= 0)
);
--> statement-breakpoint
CREATE UNIQUE INDEX `heroes_by_player` ON `heroes` (`player_id`,`world`);--> statement-breakpoint
CREATE INDEX `heroes_by_level` ON `heroes` (`server_id`,`world`,"level" desc,"experience" desc,`player_id`,`name`);--> statement-breakpoint
CREATE INDEX `heroes_by_gold` ON `heroes` (`server_id`,`world`,"gold" desc,`player_id`,`name`);--> statement-breakpoint
CREATE INDEX `heroes_by_bosses` ON `heroes` (`server_id`,`world`,"bosses" desc,`player_id`,`name`);--> statement-breakpoint
CREATE TABLE `inventory` (
	`hero_id` integer NOT NULL,
	`item` text NOT NULL,
	`count` integer NOT NULL,
	PRIMARY KEY(`hero_id`, `item`),
	FOREIGN KEY (`hero_id`) REFERENCES `heroes`(`id`) ON UPDATE no action ON DELETE cascade,
	CONSTRAINT "inventory_count" CHECK(typeof("inventory"."count") = 'integer' and "inventory"."count" between 1 and 1000000000)
) WITHOUT ROWID;
--> statement-breakpoint
CREATE TABLE `ledger` (
	`id` integer PRIMARY KEY NOT NULL,
	`hero_id` integer NOT NULL,
	`at` integer NOT NULL,
	`reason` text NOT NULL,
	`partner_id` integer,
	`asset` text NOT NULL,
	`item` text,
	`amount` integer NOT NULL,
	`arrival` integer,
	FOREIGN KEY (`hero_id`) REFERENCES `heroes`(`id`) ON UPDATE no action ON DELETE cascade,
	CONSTRAINT "ledger_amount" CHECK(typeof("ledger"."amount") = 'integer' and "ledger"."amount" <> 0),
	CONSTRAINT "ledger_item" CHECK(("ledger"."asset" = 'item') = ("ledger"."item" is not null))
);
--> statement-breakpoint
CREATE INDEX `ledger_by_hero` ON `ledger` (`hero_id`);--> statement-breakpoint
CREATE TABLE `quests` (
	`hero_id` integer NOT NULL,
	`quest` text NOT NULL,
	`status` text NOT NULL,
	`kills` integer NOT NULL,
	`position` integer NOT NULL,
	PRIMARY KEY(`hero_id`, `position`),
	FOREIGN KEY (`hero_id`) REFERENCES `heroes`(`id`) ON UPDATE no action ON DELETE cascade,
	CONSTRAINT "quests_status" CHECK("quests"."status" in ('begun', 'completed', 'rewarded'))
) WITHOUT ROWID;
--> statement-breakpoint
CREATE UNIQUE INDEX `quests_once` ON `quests` (`hero_id`,`quest`);--> statement-breakpoint
CREATE TABLE `saves` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`hero_id` integer NOT NULL,
	`name` text NOT NULL,
	`level` integer NOT NULL,
	`location` text NOT NULL,
	`sealed_by` text,
	`sealed_at` integer,
	`partner_id` integer,
	`at` integer NOT NULL,
	`arrivals` integer NOT NULL,
	`format` integer NOT NULL,
	`checksum` integer NOT NULL,
	`body` blob NOT NULL,
	FOREIGN KEY (`hero_id`) REFERENCES `heroes`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`partner_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE set null
);
--> statement-breakpoint
CREATE UNIQUE INDEX `saves_by_hero` ON `saves` (`hero_id`,`name`);--> statement-breakpoint
CREATE INDEX `saves_by_partner` ON `saves` (`partner_id`) WHERE partner_id is not null;--> statement-breakpoint
CREATE TABLE `snapshots` (
	`hero_id` integer NOT NULL,
	`step` integer NOT NULL,
	`reason` text NOT NULL,
	`partner_id` integer,
	`at` integer NOT NULL,
	`arrivals` integer NOT NULL,
	`format` integer NOT NULL,
	`checksum` integer NOT NULL,
	`body` blob NOT NULL,
	PRIMARY KEY(`hero_id`, `step`),
	FOREIGN KEY (`hero_id`) REFERENCES `heroes`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `spellbook` (
	`hero_id` integer NOT NULL,
	`spell` text NOT NULL,
	`position` integer NOT NULL,
	PRIMARY KEY(`hero_id`, `position`),
	FOREIGN KEY (`hero_id`) REFERENCES `heroes`(`id`) ON UPDATE no action ON DELETE cascade
) WITHOUT ROWID;
--> statement-breakpoint
CREATE UNIQUE INDEX `spellbook_once` ON `spellbook` (`hero_id`,`spell`);--> statement-breakpoint
CREATE TABLE `duels` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`first_id` integer NOT NULL,
	`second_id` integer NOT NULL,
	`stake` integer NOT NULL,
	`duel` text,
	`version` integer DEFAULT 0 NOT NULL,
	`result` text,
	`status` text NOT NULL,
	`at` integer NOT NULL,
	FOREIGN KEY (`first_id`) REFERENCES `heroes`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`second_id`) REFERENCES `heroes`(`id`) ON UPDATE no action ON DELETE cascade,
	CONSTRAINT "duels_stake" CHECK(typeof("duels"."stake") = 'integer' and "duels"."stake" between 0 and 1000000000),
	CONSTRAINT "duels_other" CHECK("duels"."first_id" <> "duels"."second_id")
);
--> statement-breakpoint
CREATE INDEX `duels_by_first` ON `duels` (`first_id`);--> statement-breakpoint
CREATE INDEX `duels_by_second` ON `duels` (`second_id`);--> statement-breakpoint
CREATE TABLE `heap_games` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`player_id` integer NOT NULL,
	`opponent_id` integer,
	`game` text NOT NULL,
	`status` text NOT NULL,
	`at` integer NOT NULL,
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`opponent_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `heap_games_by_player` ON `heap_games` (`player_id`);--> statement-breakpoint
CREATE INDEX `heap_games_by_opponent` ON `heap_games` (`opponent_id`);--> statement-breakpoint
CREATE TABLE `raiders` (
	`raid_id` integer NOT NULL,
	`hero_id` integer NOT NULL,
	`seat` integer NOT NULL,
	`acted` integer DEFAULT false NOT NULL,
	`paid_level` integer,
	PRIMARY KEY(`raid_id`, `hero_id`),
	FOREIGN KEY (`raid_id`) REFERENCES `raids`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`hero_id`) REFERENCES `heroes`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `raiders_by_hero` ON `raiders` (`hero_id`);--> statement-breakpoint
CREATE TABLE `raids` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`server_id` text NOT NULL,
	`world` text NOT NULL,
	`boss` text NOT NULL,
	`raid` text,
	`status` text NOT NULL,
	`at` integer NOT NULL,
	FOREIGN KEY (`server_id`) REFERENCES `servers`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `raids_by_world` ON `raids` (`server_id`,`world`);--> statement-breakpoint
CREATE TABLE `blocks` (
	`player_id` integer NOT NULL,
	`digest` text NOT NULL,
	`blocked_id` integer,
	PRIMARY KEY(`player_id`, `digest`),
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`blocked_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE set null
);
--> statement-breakpoint
CREATE INDEX `blocks_by_blocked` ON `blocks` (`blocked_id`);--> statement-breakpoint
CREATE TABLE `claims` (
	`player_id` integer NOT NULL,
	`what` text NOT NULL,
	`day` integer,
	PRIMARY KEY(`player_id`, `what`),
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `messages` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`sender_id` integer NOT NULL,
	`recipient_id` integer NOT NULL,
	`at` integer NOT NULL,
	`text` text,
	`notice` text,
	`read` integer DEFAULT false NOT NULL,
	`delivery` text NOT NULL,
	`attempts` integer DEFAULT 0 NOT NULL,
	`due_at` integer NOT NULL,
	FOREIGN KEY (`sender_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`recipient_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade,
	CONSTRAINT "messages_body" CHECK(("messages"."text" is null) <> ("messages"."notice" is null)),
	CONSTRAINT "messages_delivery" CHECK("messages"."delivery" in ('waiting', 'sent', 'inbox'))
);
--> statement-breakpoint
CREATE INDEX `messages_by_recipient` ON `messages` (`recipient_id`);--> statement-breakpoint
CREATE INDEX `messages_by_sender` ON `messages` (`sender_id`,`at`);--> statement-breakpoint
CREATE INDEX `messages_waiting` ON `messages` (`due_at`) WHERE delivery = 'waiting';--> statement-breakpoint
CREATE TABLE `players` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`server_id` text NOT NULL,
	`user_id` text NOT NULL,
	`name` text NOT NULL,
	`handle` text NOT NULL,
	`world` text,
	`language` text,
	`locale` text,
	`dms` integer,
	`dm_channel` text,
	`new_mail` integer DEFAULT false NOT NULL,
	`heap_wins` integer DEFAULT 0 NOT NULL,
	`heap_losses` integer DEFAULT 0 NOT NULL,
	`heap_streak` integer DEFAULT 0 NOT NULL,
	`heap_best_streak` integer DEFAULT 0 NOT NULL,
	FOREIGN KEY (`server_id`) REFERENCES `servers`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `players_by_server` ON `players` (`server_id`,`user_id`);--> statement-breakpoint
CREATE INDEX `players_by_user` ON `players` (`user_id`);--> statement-breakpoint
CREATE INDEX `players_by_heap_wins` ON `players` (`server_id`,"heap_wins" desc) WHERE heap_wins + heap_losses > 0;--> statement-breakpoint
CREATE TABLE `requests` (
	`id` integer PRIMARY KEY NOT NULL,
	`at` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `servers` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`language` text,
	`world` text,
	`channels` text DEFAULT '[]' NOT NULL,
	`dms_opt_in` integer DEFAULT false NOT NULL,
	`undo` integer DEFAULT true NOT NULL,
	`trading` integer DEFAULT true NOT NULL,
	`stakes` integer DEFAULT true NOT NULL,
	`removed_at` integer
);
--> statement-breakpoint
CREATE TABLE `worlds` (
	`revision` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`server_id` text NOT NULL,
	`id` text NOT NULL,
	`data` text NOT NULL,
	`source` blob NOT NULL,
	FOREIGN KEY (`server_id`) REFERENCES `servers`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `worlds_by_server` ON `worlds` (`server_id`,`id`);