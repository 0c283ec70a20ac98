CREATE TABLE `companions` (
	`player_id` integer NOT NULL,
	`world` text NOT NULL,
	`companion` text NOT NULL,
	`day` integer NOT NULL,
	`name` text,
	`called` integer DEFAULT false NOT NULL,
	PRIMARY KEY(`player_id`, `world`, `companion`),
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade
);
